# The example bot reads this file.
enabled: true
