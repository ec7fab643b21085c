### Window
