gambeta_layer(gambeta_perft suite.cpp)
target_link_libraries(gambeta_perft PUBLIC gambeta_core)

target_sources(gambeta PRIVATE perft_command.cpp)
target_link_libraries(gambeta PRIVATE gambeta_perft gambeta_records)
