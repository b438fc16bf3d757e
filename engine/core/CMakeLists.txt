gambeta_layer(gambeta_core
  board_text.cpp channel.cpp files.cpp line_reader.cpp line_text.cpp match.cpp options.cpp perft.cpp session.cpp
  table_text.cpp time_control.cpp variant_path.cpp)
target_link_libraries(gambeta_core PRIVATE gambeta_records)
target_link_libraries(gambeta_core PUBLIC gambeta_book gambeta_search gambeta_variants $<$<NOT:$<PLATFORM_ID:Emscripten>>:Threads::Threads>)
target_compile_definitions(gambeta_core PRIVATE GAMBETA_VERSION="${PROJECT_VERSION}")
