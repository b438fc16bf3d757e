gambeta_layer(gambeta_variants
  board/fen.cpp board/option.cpp board/pattern.cpp board/phrases.cpp board/square.cpp board/tally.cpp board/text.cpp
  board/variant.cpp board/view.cpp board/weights.cpp registry.cpp)
target_link_libraries(gambeta_variants PUBLIC gambeta_messages fmt::fmt)

add_subdirectory(bulldog)
add_subdirectory(football)
