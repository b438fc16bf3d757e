target_sources(gambeta PRIVATE bench_command.cpp)
