#include "aids/plot/question.h"

const Question *const questions[] = {NULL};
