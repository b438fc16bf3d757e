include(GNUInstallDirs)

install(TARGETS gambeta)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The program writes these itself, so a cross-build goes without them.
if(NOT CMAKE_CROSSCOMPILING AND NOT WIN32)
  set(generated ${PROJECT_BINARY_DIR}/generated)
  file(MAKE_DIRECTORY ${generated})
  add_custom_command(TARGET gambeta POST_BUILD WORKING_DIRECTORY ${generated}
    COMMAND gambeta manual > gambeta.6
    COMMAND gambeta completion > gambeta.bash)
  install(FILES ${generated}/gambeta.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES ${generated}/gambeta.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME gambeta)
  install(FILES cmake/gambeta.eng DESTINATION ${CMAKE_INSTALL_DATADIR}/games/plugins/xboard)
endif()

if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(EXISTS /etc/debian_version)
  set(CPACK_GENERATOR DEB TGZ)
else()
  set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Gambeta developers")
set(CPACK_PACKAGE_DESCRIPTION
  "It speaks UCI and XBoard's protocol, plays in a terminal or a browser,\nanalyses games and runs matches.")
set(CPACK_PACKAGE_FILE_NAME gambeta-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "xboard, xdg-utils")
include(CPack)
