gambeta_layer(gambeta_training
  adam.cpp course.cpp datagen.cpp game_file.cpp games.cpp model.cpp playing.cpp positions.cpp related.cpp
  spsa.cpp targets.cpp trainer.cpp)
target_link_libraries(gambeta_training PUBLIC gambeta_selfplay)
set_source_files_properties(adam.cpp model.cpp positions.cpp trainer.cpp
  PROPERTIES COMPILE_OPTIONS "${hot_options};$<$<CONFIG:Release>:-fno-math-errno>")

target_sources(gambeta PRIVATE datagen_command.cpp spsa_command.cpp train_command.cpp)
target_link_libraries(gambeta PRIVATE gambeta_training)
