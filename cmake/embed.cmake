# gambeta_embed(TARGET FILE...) lets the target's sources write
#   constexpr char text[] =
#   #include "embedded/FILE.inc"
#       ;
# for each file, named relative to the current folder. The file may be binary: its size is sizeof(text) - 1.
function(gambeta_embed target)
  foreach(name IN LISTS ARGN)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    file(READ ${source} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${bytes}")
    file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.inc CONTENT "\"@escaped@\"\n" @ONLY)
  endforeach()
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  target_compile_options(${target} PRIVATE -Wno-overlength-strings)
endfunction()
