set(surveys evaluation/survey.cpp evaluation/survey_avx512.cpp)
set(hot endings.cpp exchange.cpp generation.cpp legality.cpp position.cpp
  evaluation/endgames.cpp evaluation/evaluator.cpp evaluation/reading.cpp ${surveys})
target_sources(gambeta_variants PRIVATE ${hot} mailbox.cpp movement.cpp ruleset.cpp
  evaluation/attack_classes.cpp evaluation/inputs.cpp evaluation/values.cpp
  definition/definition.cpp definition/keys.cpp definition/sections.cpp definition/shuffle.cpp definition/statement.cpp
  definition/variant.cpp definition/variant_file.cpp notation/fen.cpp notation/refusal.cpp notation/san.cpp notation/view.cpp)
set_source_files_properties(${hot} TARGET_DIRECTORY gambeta_variants
  PROPERTIES COMPILE_OPTIONS "${hot_options}")
# Their wide vectors never cross a call.
set_property(SOURCE ${surveys} TARGET_DIRECTORY gambeta_variants APPEND PROPERTY COMPILE_OPTIONS -Wno-psabi)
gambeta_embed(gambeta_variants evaluation/general.txt)
