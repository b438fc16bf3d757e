#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/book/book.hpp"
#include "engine/records/record.hpp"

namespace gambeta::book {

/// A position. Where the book ends it has no entries.
struct Node {
  std::string_view key;
  Color mover = Color::white;
  /// Where the rules end the game.
  std::optional<Rating> ending = {};
  std::vector<Entry> entries = {};
  /// Where each entry leads.
  std::vector<Node*> next = {};

  /// Only then do its entries include the best move.
  bool is_searched() const;
  int for_mover(int score) const { return mover == Color::white ? score : -score; }
};

/// A whole book in memory, for changing it.
class Tree {
 public:
  /// An empty one for the variant and rules of this game.
  explicit Tree(const AnyGame& game) : game_(game.clone()) {}

  /// Of two searches of a move the deeper stays, and a game that both have counts once. Throws InputError.
  void merge(const Book& book);
  /// Counts the game for its first moves, and says whether it is new. It must be of the book's game.
  bool add_game(const records::Record& record, std::size_t plies);
  /// Gives the move an entry if it has none, and keeps the deeper search.
  Entry& add(AnyGame& position, Move move, std::optional<Rating> searched = {});

  Node& node(const AnyGame& position);
  std::map<std::string, Node>& nodes() { return nodes_; }
  /// The game at a position of the book, with no history.
  std::unique_ptr<AnyGame> set_up(std::string_view key) const;

  std::size_t positions() const;
  std::size_t games() const { return games_.size(); }
  std::string text() const;

 private:
  struct Played {
    Result result = Result::undecided;
    std::string start;  ///< A position's key.
    std::vector<std::string> moves;
  };

  void merge_line(std::string_view line);
  bool keep_game(const std::string& name, Played played);
  void count(const Played& played, int change);

  std::unique_ptr<AnyGame> game_;
  std::map<std::string, Node> nodes_;
  /// By a fingerprint of the whole game. The counts of the entries follow from these.
  std::map<std::string, Played> games_;
};

}  // namespace gambeta::book
