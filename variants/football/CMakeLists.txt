set(hot evaluator.cpp inputs.cpp position.cpp prospects.cpp shot.cpp survey.cpp turns.cpp)
target_sources(gambeta_variants PRIVATE ${hot}
  fen.cpp kickers.cpp notation.cpp pitch.cpp read_move.cpp referee.cpp rules.cpp variants.cpp)
set_source_files_properties(${hot} TARGET_DIRECTORY gambeta_variants
  PROPERTIES COMPILE_OPTIONS "${hot_options}")
gambeta_embed(gambeta_variants weights/football.txt weights/football8.txt weights/ordering.txt)
