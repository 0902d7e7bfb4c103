# A channel is on when it is named here. ${NAME} reads an environment variable.
rest:
