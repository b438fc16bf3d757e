gambeta_layer(gambeta_training game_file.cpp games.cpp model.cpp playing.cpp positions.cpp spsa.cpp trainer.cpp)
target_link_libraries(gambeta_training PUBLIC gambeta_core gambeta_records gambeta_system)
set_source_files_properties(model.cpp positions.cpp trainer.cpp
  PROPERTIES COMPILE_OPTIONS "${hot_options};$<$<CONFIG:Release>:-fno-math-errno>")

target_sources(gambeta PRIVATE datagen_command.cpp spsa_command.cpp train_command.cpp)
target_link_libraries(gambeta PRIVATE gambeta_training)
