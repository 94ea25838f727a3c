format: 9999
