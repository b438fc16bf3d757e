gambeta_layer(gambeta_protocol protocol.cpp)
target_link_libraries(gambeta_protocol PUBLIC gambeta_core PRIVATE gambeta_cecp gambeta_uci)

target_sources(gambeta PRIVATE protocol_command.cpp)
target_link_libraries(gambeta PRIVATE gambeta_protocol)
