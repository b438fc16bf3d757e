gambeta_layer(gambeta_analysis annotation.cpp review.cpp)
target_link_libraries(gambeta_analysis PUBLIC gambeta_core gambeta_records)

target_sources(gambeta PRIVATE analyse_command.cpp)
target_link_libraries(gambeta PRIVATE gambeta_analysis)
