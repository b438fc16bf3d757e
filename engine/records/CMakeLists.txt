gambeta_layer(gambeta_records
  builder.cpp position_line.cpp reader.cpp record.cpp text_lines.cpp tokens.cpp typed_move.cpp typography.cpp writer.cpp
  xboard.cpp)
target_link_libraries(gambeta_records PUBLIC gambeta_variants)
