gambeta_layer(gambeta_tuning fit.cpp games.cpp model.cpp ordering_fit.cpp samples.cpp)
target_link_libraries(gambeta_tuning PUBLIC gambeta_training)

target_sources(gambeta PRIVATE tune_command.cpp)
target_link_libraries(gambeta PRIVATE gambeta_tuning)
