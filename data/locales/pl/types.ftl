type-classic = Klasyczna Wyspa
type-classic-description = wyspa z drzewem i skrzynią
type-desert = Pustynna Wyspa
type-desert-description = wyspa na pustyni z kaktusami
type-jungle = Wyspa Dżungli
type-jungle-description = tropikalna wyspa z bujną roślinnością
