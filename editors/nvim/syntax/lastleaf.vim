" Names stay plain, so that the hints and Alice's vertices carry the colour.

if exists('b:current_syntax')
  finish
endif

syntax case ignore
" No item spans lines.
syntax sync maxlines=1

syntax match lastleafConnector /->\|--\|[-–—→]/
syntax match lastleafDelimiter /[:,;]/
syntax match lastleafCount /^\s*\zs\d\+\ze[[:space:],;]*\%($\|\s#\|\s\/\/\)/
syntax match lastleafEdge /^\s*\%("\%([^"\\]\|\\.\)*"\|\k\+\)\%(\s*[,;]\s*\|\s\+\)\%("\%([^"\\]\|\\.\)*"\|\k\+\)\%(\s*[,;]\s*\|\s\+\)\ze[-+.0-9{]/
      \ transparent contains=lastleafQuoted,lastleafDelimiter nextgroup=lastleafWeight
syntax match lastleafWeight /[-+]\=\%(\d\+\.\=\d*\|\.\d\+\)\%(e[-+]\=\d\+\)\=\ze[[:space:],;]*\%($\|\s#\|\s\/\/\)\|{.*/ contained
" The game ignores weights, but in the structure view they must not look like hints.
if get(b:, 'lastleaf_shows_weights', v:false)
  syntax clear lastleafWeight
endif
syntax match lastleafDirective /^\s*\zs@\%(tree\|play\)\>/
syntax match lastleafDirective /^\s*\zs@first\>/ nextgroup=lastleafPlayer skipwhite
syntax keyword lastleafPlayer alice bob contained
syntax region lastleafQuoted start=/"/ skip=/\\./ end=/"/ end=/$/ oneline contains=lastleafEscape
syntax match lastleafEscape /\\["\\]/ contained
syntax match lastleafComment /\%(^\|\s\@1<=\)\%(#\|\/\/\).*/ contains=@Spell

highlight default link lastleafComment Comment
highlight default link lastleafConnector Operator
highlight default link lastleafCount Number
highlight default link lastleafDelimiter Delimiter
highlight default link lastleafDirective Keyword
highlight default link lastleafEscape SpecialChar
highlight default link lastleafPlayer Constant
highlight default link lastleafQuoted String
highlight default link lastleafWeight Comment

let b:current_syntax = 'lastleaf'
