# gambeta_embed(TARGET FILE...) lets the target's sources write
#   constexpr char text[] =
#   #include "embedded/FILE.inc"
#       ;
# for each file, named relative to the current folder. The file may be binary: its size is sizeof(text) - 1.
function(gambeta_embed target)
  foreach(name IN LISTS ARGN)
    gambeta_embed_as(${target} ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${name})
  endforeach()
endfunction()

# gambeta_embed_folder(TARGET FOLDER) embeds every file under the folder. "embedded/NAME.inc", where NAME is the
# folder's last part, then holds an initialiser {"PATH", {BYTES, SIZE}} for each, with its path inside the folder.
function(gambeta_embed_folder target folder)
  get_filename_component(root ${folder} ABSOLUTE)
  get_filename_component(label ${root} NAME)
  file(GLOB_RECURSE names RELATIVE ${root} CONFIGURE_DEPENDS ${root}/*)
  set(table "")
  foreach(name IN LISTS names)
    gambeta_embed_as(${target} ${root}/${name} ${label}/${name})
    file(SIZE ${root}/${name} size)
    string(APPEND table "{\"${name}\", {\n#include \"embedded/${label}/${name}.inc\"\n, ${size}}},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/embedded/${label}.inc CONTENT "@table@" @ONLY)
endfunction()

function(gambeta_embed_as target source name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.inc)
  if(${source} IS_NEWER_THAN ${output})
    file(READ ${source} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${bytes}")
    file(WRITE ${output} "\"${escaped}\"\n")
  endif()
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  target_compile_options(${target} PRIVATE -Wno-overlength-strings)
endfunction()
