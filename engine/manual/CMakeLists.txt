target_sources(gambeta PRIVATE completion_command.cpp manual_command.cpp)
