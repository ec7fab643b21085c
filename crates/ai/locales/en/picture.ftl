### Picture
