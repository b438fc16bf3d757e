gambeta_layer(gambeta_search large_block.cpp searcher.cpp skill.cpp time_budget.cpp transposition_table.cpp
  tables/ending.cpp tables/layout.cpp tables/tablebase.cpp)
target_link_libraries(gambeta_search PUBLIC gambeta_variants Threads::Threads)
set_source_files_properties(searcher.cpp transposition_table.cpp PROPERTIES COMPILE_OPTIONS "${hot_options}")
