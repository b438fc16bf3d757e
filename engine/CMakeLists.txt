# The libraries, which have no command line in them, and frontends/.
gambeta_add_subdirectories()
