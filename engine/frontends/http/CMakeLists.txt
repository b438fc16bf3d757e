gambeta_layer(gambeta_web game_json.cpp game_routes.cpp page_files.cpp search_pool.cpp search_routes.cpp service.cpp)
gambeta_embed_folder(gambeta_web ${PROJECT_SOURCE_DIR}/web/page)
target_link_libraries(gambeta_web
  PUBLIC gambeta_core
  PRIVATE gambeta_analysis gambeta_art gambeta_diagram gambeta_records nlohmann_json::nlohmann_json)

# Only the executable holds the sockets, so that tests and fuzzers of the service link no HTTP library.
target_sources(gambeta PRIVATE http_server.cpp serve_command.cpp)
target_link_libraries(gambeta PRIVATE gambeta_web httplib::httplib)
if(WIN32)
  target_link_libraries(gambeta_system PRIVATE ws2_32)
endif()
