/* The key to the movement templates: the grid's directions, and every heading's pattern drawn small. */
#pragma once

#include "aids/aid.h"

/* `templates` are the shared ones, whose numbers the key gives if `numbered`. */
void key_add(Job *job, const GArray *templates, bool numbered);
