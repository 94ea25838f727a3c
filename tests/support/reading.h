/* Helpers for tests of the readers. */
#pragma once

#include "input/node.h"
#include "input/reader.h"
#include "support/support.h"

/* A node on one line, as {key: [a, b]}, with ~ for nothing; "NULL" if there is no node. */
const char *node_shown(const Node *node);

const char *messages_of(const Reader *reader); /* notes too */
