gambeta_layer(gambeta_book book.cpp format.cpp repertoire.cpp)
gambeta_embed_folder(gambeta_book books)
target_include_directories(gambeta_book PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(gambeta_book PUBLIC gambeta_search gambeta_variants PRIVATE gambeta_records)
