### Terminal
