### Rules
