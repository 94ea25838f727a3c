#pragma once

#include "input/yaml_stream.h"

/* Reports the fault that stopped libyaml: in a game master's words, and at the line that caused it. */
void yaml_faults_report(YamlStream *stream);
