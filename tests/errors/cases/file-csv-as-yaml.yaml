name,hull
Gull,trim 80
