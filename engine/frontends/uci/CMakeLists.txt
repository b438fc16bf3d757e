gambeta_layer(gambeta_uci command.cpp go.cpp loop.cpp position.cpp replies.cpp)
target_link_libraries(gambeta_uci PUBLIC gambeta_core)
