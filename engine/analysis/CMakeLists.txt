gambeta_layer(gambeta_analysis annotation.cpp explanation.cpp review.cpp summary.cpp)
target_link_libraries(gambeta_analysis PUBLIC gambeta_core gambeta_records)
