gambeta_layer(gambeta_cli command.cpp flags.cpp game_flags.cpp output.cpp)
target_link_libraries(gambeta_cli PUBLIC gambeta_core gambeta_system PRIVATE cxxopts::cxxopts)
# Without its regular expressions cxxopts compiles and starts several times faster.
target_compile_definitions(gambeta_cli PRIVATE CXXOPTS_NO_REGEX)

target_link_libraries(gambeta PRIVATE gambeta_cli)
