#include "cli/command.h"

/* setlocale is never called: figures are read and written in one way in every locale. */
int main(int argc, char **argv)
{
    return cli_run(argc - 1, (const char *const *)argv + 1);
}
