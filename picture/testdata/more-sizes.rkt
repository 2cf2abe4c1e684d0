#lang racket/base
;; Records the sizes that 2htdp/image gives: racket more-sizes.rkt > more-sizes.json
(require json racket/list racket/string 2htdp/image (only-in mrlib/image-core image-bb bb-right bb-bottom))
(define-namespace-anchor here)

(define shapes
  '((rhombus 40 45) (rhombus 30 150) (rhombus 30 200) (isosceles-triangle 60 30) (isosceles-triangle 50 170)
    (isosceles-triangle 60 330) (isosceles-triangle 60 -40)
    (triangle/sss 40 60 80) (triangle/sss 80 40 60) (triangle/ass 10 60 100) (triangle/ass 130 60 100)
    (triangle/sas 60 10 100) (triangle/sas 60 130 100) (triangle/ssa 60 100 10) (triangle/ssa 60 100 130)
    (triangle/aas 10 40 200) (triangle/aas 130 40 20) (triangle/asa 10 200 40) (triangle/asa 130 20 40)
    (triangle/saa 200 10 40) (triangle/saa 20 130 40)
    (star-polygon 40 5 2) (star-polygon 20 10 3) (star-polygon 30 7 3)
    (radial-star 8 8 64) (radial-star 5 30 12) (radial-star 3 10 40)
    (wedge 60 40) (wedge 60 90) (wedge 40 135) (wedge 50 200) (wedge 30 300.5)
    (pulled-regular-polygon 60 4 0.3 30) (pulled-regular-polygon 50 5 0.5 -10) (pulled-regular-polygon 50 3 1.8 30)))
(define box '(rectangle 60 40))
(define ball '(circle 15))
(define curves '((10 10 0 0.3 50 30 0 0.3) (10 10 90 2 50 30 0 1) (-20 50 45 0.5 90 -10 -60 0.5)))
(define expressions
  `(,@shapes
    ,@(for/list ([shape shapes]) `(rotate 25 ,shape))
    ,@(for*/list ([name '(add-curve add-solid-curve scene+curve)] [curve curves]) `(,name ,box ,@curve))
    ,@(append* (for/list ([by '((50 -10) (-25 35))])
                 `((underlay/xy ,box ,@by ,ball) (underlay/offset ,box ,@by ,ball) (put-image ,ball ,@by ,box)
                   (overlay/align/offset "right" "top" ,box ,@by ,ball)
                   (underlay/align/offset "left" "bottom" ,box ,@by ,ball))))
    (underlay/align "left" "top" ,box (circle 25))
    (crop/align "right" "bottom" 20 70 ,box)))

(define (with-colors e)
  (cond [(not (pair? e)) e]
        [(string-suffix? (symbol->string (car e)) "curve") `(,@(map with-colors e) "red")]
        [(ormap pair? e) (map with-colors e)]
        [else `(,@e "solid" "red")]))
(define (as-json e) (cond [(pair? e) (map as-json e)] [(symbol? e) (symbol->string e)] [else e]))
(define (record e)
  (define bounds (image-bb (eval (with-colors e) (namespace-anchor->namespace here))))
  (jsexpr->string (hasheq 'expr (as-json e)
                          'exact_width (exact->inexact (bb-right bounds))
                          'exact_height (exact->inexact (bb-bottom bounds)))))
(printf "[\n~a\n]\n" (string-join (map record expressions) ",\n"))
