target_sources(gambeta_variants PRIVATE fen.cpp mailbox.cpp refusal.cpp san.cpp view.cpp)
