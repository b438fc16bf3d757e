# The commands that only put a library on the command line.
gambeta_layer(gambeta_commands read_flags.cpp)
target_link_libraries(gambeta_commands PUBLIC gambeta_cli gambeta_records)

file(GLOB commands CONFIGURE_DEPENDS *_command.cpp)
target_sources(gambeta PRIVATE ${commands})
target_link_libraries(gambeta PRIVATE gambeta_analysis gambeta_commands gambeta_diagram gambeta_table_files)
