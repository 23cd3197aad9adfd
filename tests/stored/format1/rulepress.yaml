format: 1
back-offset: 1.5,-0.5
