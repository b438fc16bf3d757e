# gambeta_embed_folder(TARGET FOLDER) embeds every file under the folder. "embedded/FOLDER.inc" then holds an
# initialiser {"PATH", {BYTES, SIZE}} for each, with its path inside the folder.
function(gambeta_embed_folder target folder)
  set(root ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  file(GLOB_RECURSE names RELATIVE ${root} CONFIGURE_DEPENDS ${root}/*)
  set(table "")
  foreach(name IN LISTS names)
    gambeta_embed(${target} ${folder}/${name})
    file(SIZE ${root}/${name} size)
    string(APPEND table "{\"${name}\", {\n#include \"embedded/${folder}/${name}.inc\"\n, ${size}}},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/embedded/${folder}.inc CONTENT "@table@" @ONLY)
endfunction()
