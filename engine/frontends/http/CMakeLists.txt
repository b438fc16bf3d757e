gambeta_layer(gambeta_web page_files.cpp polled_searches.cpp search_pool.cpp service.cpp)
gambeta_embed_folder(gambeta_web ${PROJECT_SOURCE_DIR}/web/page)
target_link_libraries(gambeta_web PUBLIC gambeta_api PRIVATE gambeta_art)

# Only the executable holds the sockets, so that tests and fuzzers of the service link no HTTP library.
target_sources(gambeta PRIVATE http_server.cpp serve_command.cpp)
target_link_libraries(gambeta PRIVATE gambeta_web httplib::httplib)
if(WIN32)
  target_link_libraries(gambeta_system PRIVATE ws2_32)
endif()
