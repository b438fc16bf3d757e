gambeta_layer(gambeta_variants
  board/betza.cpp board/fen.cpp board/option.cpp board/pattern.cpp board/phrases.cpp board/search_style.cpp board/square.cpp
  board/tally.cpp board/text.cpp board/variant.cpp board/view.cpp board/weights.cpp board/weights_file.cpp registry.cpp)
target_link_libraries(gambeta_variants PUBLIC gambeta_messages fmt::fmt)

gambeta_add_subdirectories()
