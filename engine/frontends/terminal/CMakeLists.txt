gambeta_layer(gambeta_terminal game_file.cpp loop.cpp picture.cpp prompt.cpp scoresheet.cpp words.cpp)
target_link_libraries(gambeta_terminal PUBLIC gambeta_analysis gambeta_cli)

# A Windows console edits lines by itself.
if(NOT WIN32)
  find_path(LIBEDIT_INCLUDE_DIR histedit.h)
  find_library(LIBEDIT_LIBRARY edit)
  if(LIBEDIT_INCLUDE_DIR AND LIBEDIT_LIBRARY)
    target_include_directories(gambeta_terminal SYSTEM PRIVATE ${LIBEDIT_INCLUDE_DIR})
    target_link_libraries(gambeta_terminal PRIVATE ${LIBEDIT_LIBRARY})
    target_compile_definitions(gambeta_terminal PRIVATE GAMBETA_LIBEDIT)
  else()
    message(WARNING "libedit was not found, so `gambeta play` will have no line editing or history.")
  endif()
endif()

target_sources(gambeta PRIVATE play_command.cpp)
target_link_libraries(gambeta PRIVATE gambeta_terminal)
