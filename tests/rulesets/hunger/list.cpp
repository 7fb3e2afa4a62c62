// Linked in place of src/rulesets/list.cpp.

#define SNAKEPIT_TEST_RULESETS(EACH) EACH(hunger)
#include "rulesets/list.cpp"
