gambeta_layer(gambeta_api
  api.cpp book_routes.cpp game.cpp game_json.cpp game_routes.cpp library.cpp message_json.cpp record_routes.cpp
  review_routes.cpp search_json.cpp search_routes.cpp solved_endings.cpp table_routes.cpp turns.cpp variant_routes.cpp)
target_link_libraries(gambeta_api
  PUBLIC gambeta_core gambeta_records
  PRIVATE gambeta_analysis gambeta_art gambeta_diagram nlohmann_json::nlohmann_json)
