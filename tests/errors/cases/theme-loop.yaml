extends: theme-loop
