gambeta_layer(gambeta_records
  builder.cpp definition_tag.cpp game_parser.cpp position_line.cpp reader.cpp record.cpp script.cpp text_lines.cpp
  thread.cpp tokens.cpp typed_move.cpp typography.cpp writer.cpp xboard/dialect.cpp xboard/ply_reader.cpp)
target_link_libraries(gambeta_records PUBLIC gambeta_variants gambeta_encoding)
