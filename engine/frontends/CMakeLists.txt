# Each folder is a layer. One that offers a command adds that command's source file to the `gambeta` executable.
gambeta_add_subdirectories()
