gambeta_layer(gambeta_book_making backup.cpp growth.cpp listing.cpp tree.cpp)
target_link_libraries(gambeta_book_making PUBLIC gambeta_analysis)

target_sources(gambeta PRIVATE book_command.cpp)
target_link_libraries(gambeta PRIVATE gambeta_book_making)
