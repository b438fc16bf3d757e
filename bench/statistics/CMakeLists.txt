gambeta_layer(gambeta_statistics elo.cpp sprt.cpp)
