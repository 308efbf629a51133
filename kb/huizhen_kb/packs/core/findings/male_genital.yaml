prostate_enlargement:
  name: {zh: 前列腺增大, en: Enlarged prostate}
  kind: sign
  zh: [前列腺(体积|)(I|II|III|1|2|3|一|二|三)(度|°)(增大|肿大|大|), 中央沟(变浅|消失|变平), 前列腺~(突入|凸向|突向)膀胱,
    前列腺(约|大小|体积)~(增大|饱满)]
  en: [(smooth|symmetrically|uniformly|diffusely) enlarged~prostate, prostate~(smooth and enlarged|rubbery)]
  of: [prostate, enlargement]
  zh_normal: [前列腺(大小正常|不大)]
hard_prostate:
  name: {zh: 前列腺质硬结节, en: Hard or nodular prostate}
  kind: sign
  parents: [prostate_mass]
  zh: [前列腺~(质硬|质地硬|坚硬|硬结|质地坚硬|质偏硬), 外周带~(低回声|低信号|结节|异常信号), PI-RADS~(4|5)]
  en: [(hard|irregular|nodular|craggy|indurated)~prostate, prostate~(hard|irregular|indurated|craggy)]
boggy_prostate:
  name: {zh: 前列腺肿胀灼热, en: Boggy prostate}
  kind: sign
  parents: [prostate_tenderness]
  zh: [前列腺~(肿胀|波动感|温度升高)]
  en: [boggy~prostate, prostate~boggy]
high_riding_prostate:
  name: {zh: 前列腺上浮, en: High-riding prostate}
  kind: sign
  zh: [前列腺(尖|尖端|)(可|)(浮动|上移)]
  en: [prostate~high riding]
prostatic_fluid_inflamed:
  name: {zh: 前列腺液白细胞增多, en: Inflamed prostatic fluid}
  kind: lab
  zh: [前列腺液~(白细胞|WBC), 卵磷脂小体(明显|)减少]
  en: [prostatic (secretion|fluid)~(leukocytes|white cells)]
prostatorrhoea:
  name: {zh: 尿道滴白, en: Prostatic discharge after voiding}
  zh: [滴白, (尿末|便后|大便时|排尿后)~白色(分泌物|液体|黏液), 尿道口~白色~(东西|液体|黏液)]
  en: [prostatorrhoea]
painful_ejaculation:
  name: {zh: 射精痛, en: Painful ejaculation}
  zh: [射精(时|后|)(疼痛|不适|疼)]
  en: [pain (on|with|during|after) ejaculation, ejaculatory pain]
haematospermia:
  name: {zh: 血精, en: Blood in semen}
  zh: [精液(带血|中有血|发红)]
  en: [haematospermia, bloody (semen|ejaculate)]
poor_erection:
  name: {zh: 勃起困难, en: Poor erections}
  zh: [勃起(不坚|不硬|无力|硬度差|硬度不够|不能), (不能|无法|难以)(维持|)勃起, 硬不起来, 晨勃(减少|消失),
    性功能(减退|下降|障碍), 不够硬, 中途(疲软|变软), 举而不坚]
  en: [(difficulty|trouble|unable|inability|cannot|can't)~erection, (weak|loss of) erection, sexual dysfunction,
    (erection|erections)~(weak|softer|not firm|not hard|do not last), (lose|loses|losing) erection]
low_libido:
  name: {zh: 性欲减退, en: Low libido}
  zh: [性欲(低下|下降|降低|低|缺乏|消失), 性冷淡, 没有性欲]
  en: [(decreased|reduced|loss of|diminished|poor|low) (libido|sex drive|sexual desire)]
premature_ejaculation:
  name: {zh: 早泄, en: Premature ejaculation}
  zh: [射精过快]
  en: [early ejaculation]
  hpo: HP:0012876
abnormal_semen:
  name: {zh: 精液质量异常, en: Abnormal semen analysis}
  kind: lab
  zh: [(少|弱|无|少弱)精(子|)症, 精子(活力|数量|密度|浓度)(低|下降|减少|降低|差)]
  en: [oligospermia, azoospermia, asthenospermia, low sperm (count|motility)]
high_riding_testis:
  name: {zh: 睾丸上抬横位, en: High-riding testis}
  kind: sign
  zh: [睾丸(位置|)(上移|上抬|抬高|上提|上缩), 睾丸~横位, 睾丸(位置|)(较|偏|)高]
  en: [(high riding|elevated|horizontal)~(testis|testicle), (testis|testicle)~(high riding|horizontal),
    (transverse|horizontal) lie~(testis|testicle), bell clapper,
    (testicle|testis|ball|one side)~(sits|lies|riding|hangs|is) higher, sits higher than other,
    (testicle|testis)~(drawn up|pulled up|retracted)]
absent_cremasteric_reflex:
  name: {zh: 提睾反射消失, en: Absent cremasteric reflex}
  kind: sign
  zh: [提睾(肌|)反射(减弱|未引出|消失)]
  en: [cremasteric reflex~(absent|lost), loss of cremasteric reflex, no cremasteric reflex]
  zh_normal: [提睾(肌|)反射(存在|正常)]
  en_normal: [cremasteric reflex~(intact|present|normal), (intact|normal) cremasteric reflex]
  hpo: HP:0031829
scrotal_elevation_relieves:
  name: {zh: 托起阴囊疼痛减轻, en: Lifting the scrotum eases the pain}
  kind: sign
  zh: [(托起|抬高|上托)(阴囊|睾丸)~(减轻|缓解)]
  en: [(relieved|improves|relief|decreases)~(elevation|lifting)~(scrotum|testicle|testis),
    (elevation|lifting)~(scrotum|testicle|testis)~(relieves|reduces|decreases), positive Prehn]
scrotal_elevation_worsens:
  name: {zh: 托起阴囊疼痛加重, en: Lifting the scrotum worsens the pain}
  kind: sign
  zh: [(托起|抬高|上托)(阴囊|睾丸)~(加重|加剧), (阴囊|睾丸)(抬高|托举)试验阳性]
  en: [negative Prehn, (elevation|lifting)~(scrotum|testicle|testis)~(worsens|increases)]
absent_testicular_flow:
  name: {zh: 睾丸血流消失, en: Reduced testicular blood flow}
  kind: imaging
  zh: [睾丸~血流(信号|)(明显|)(减少|消失), 睾丸~(无|未见|未探及)(明显|)血流, 精索~(漩涡|扭曲)]
  en: [(absent|decreased|reduced|no) (blood |)flow~(testis|testicle), (absent|decreased) testicular (blood |)flow]
epididymal_hyperaemia:
  name: {zh: 附睾睾丸血流增多, en: Increased epididymal blood flow}
  kind: imaging
  zh: [(附睾|睾丸)~血流(信号|)(明显|)(丰富|增多|增加)]
  en: [increased (blood |)flow~(epididymis|testis|testicle), hyperaemic epididymis]
epididymal_swelling:
  name: {zh: 附睾肿大, en: Swollen epididymis}
  kind: sign
  parents: [testis_swelling]
  zh: [附睾(头|尾|头部|尾部|)(明显|)(肿大|增大|增粗|肿胀), 精索增粗]
  en: [(enlarged|thickened|indurated) epididymis, epididymis~(enlarged|swollen)]
testis_swelling:
  name: {zh: 睾丸肿大, en: Testicular swelling}
  zh: [睾丸(明显|逐渐|进行性|无痛性|)(肿大|增大|变大)]
  en: [enlarged (testis|testicle), testicular enlargement]
  of: [testis, swelling]
scrotum_swelling:
  name: {zh: 阴囊肿大, en: Scrotal swelling}
  zh: [阴囊(明显|逐渐|进行性|)(肿大|增大|变大|水肿), (阴囊|蛋蛋)~一大一小]
  en: [enlarged scrotum, scrotal (enlargement|oedema)]
  of: [scrotum, swelling]
hard_testis:
  name: {zh: 睾丸质硬沉重, en: "Hard, heavy testis"}
  kind: sign
  parents: [testis_mass]
  zh: [睾丸~(质硬|坚硬|沉重感|质地硬), 睾丸~实性(占位|肿块)]
  en: [(hard|firm|solid)~testicular (mass|nodule|lump), (hard|firm|solid) (mass|nodule|lump)~(testis|testicle),
    (testicle|testis)~(feels|is) (hard|heavy|heavier), (pea sized|painless)~lump~(testicle|testis)]
scrotal_transillumination:
  name: {zh: 透光试验阳性, en: Scrotal transillumination}
  kind: sign
  zh: [透光(试验|实验)]
  en: [transilluminate, transillumination]
scrotal_fluid:
  name: {zh: 鞘膜腔积液, en: Fluid around the testis}
  kind: imaging
  zh: [(鞘膜腔|阴囊内|睾丸周围)~(液性暗区|无回声), 阴囊~(囊性感|囊性肿物|囊性包块|囊性肿块)]
  en: [fluid~(tunica vaginalis|around testis), (cystic|fluid filled) scrotal (mass|swelling)]
epididymal_cystic_nodule:
  name: {zh: 附睾头囊性结节, en: Cystic nodule above the testis}
  kind: sign
  parents: [scrotum_mass]
  zh: [附睾(头|头部)~(囊性|无回声|结节)]
  en: [(cystic|smooth) (mass|nodule|lump)~(epididymis|above testis), separate from (testis|testicle)]
bag_of_worms:
  name: {zh: 阴囊蚯蚓团状静脉, en: Bag-of-worms scrotum}
  kind: sign
  zh: [(阴囊|精索)~(蚯蚓|迂曲|曲张静脉), 蔓状静脉丛~(扩张|迂曲), 精索静脉~(增宽|扩张|反流|返流), 阴囊~(青筋|团状静脉),
    精索静脉~内径]
  en: [bag of worms, (dilated|tortuous)~pampiniform, dilated veins~scrotum, (scrotum|testicle)~(worms|veins)]
empty_scrotum:
  name: {zh: 阴囊空虚, en: Empty scrotum}
  kind: sign
  zh: [阴囊(内|)(未|没有|不能)(触及|扪及|摸到|见)睾丸, 阴囊(内|)无睾丸, (摸不到|少一个|只有一个)(睾丸|蛋蛋),
    睾丸(未降|缺如|位于腹股沟), 腹股沟~睾丸样, 阴囊~未(触及|扪及|及|探及)睾丸, 阴囊(发育差|扁平)]
  en: [empty hemiscrotum, (nonpalpable|non palpable|impalpable) (testis|testicle), (testis|testicle) (is |)not palpable,
    (testis|testicle) in inguinal canal, (only one|missing|absent) (testicle|testis),
    (cannot|can't) (feel|find)~(testicle|testis)]
tight_foreskin:
  name: {zh: 包皮不能上翻, en: Non-retractile foreskin}
  kind: sign
  zh: [包皮(口|外口)(狭窄|狭小|小|紧), 包皮(无法|难以|不可)(上翻|翻起|翻开), 包皮翻不(开|上去|起来),
    (龟头|阴茎头)(不能|无法)(外露|显露), 排尿时包皮~(鼓起|鼓包), 包皮~不能(上翻|翻转|外翻)]
  en: [(tight|non retractable|unretractable) foreskin, (cannot|can't|unable to) (retract|pull back) foreskin,
    ballooning~foreskin, foreskin~(too tight|balloons), foreskin (will not|won't|does not|doesn't) (retract|pull back)]
long_foreskin:
  name: {zh: 包皮过长, en: Redundant foreskin}
  kind: sign
  zh: [包皮(较长|冗长|长), 包皮垢]
  en: [uncircumcised, smegma, redundant prepuce]
  incidental: true
trapped_foreskin:
  name: {zh: 包皮上翻不能复位, en: Foreskin trapped behind the glans}
  kind: sign
  zh: [包皮~(不能|无法|未能)(复位|回复|翻回|还纳), (冠状沟|包皮)~(狭窄环|缩窄环), 包皮(卡住|水肿),
    包皮~翻不(回|下)(来|去), 包皮~(退|推)不回]
  en: [foreskin~(stuck|trapped), retracted foreskin, constricting (band|ring)~(glans|penis),
    foreskin~(cannot|can't|will not|won't)~(forward|back down|returned|reduced), foreskin~left retracted]
genital_cauliflower_lesion:
  name: {zh: 生殖器菜花状赘生物, en: Warty genital growth}
  kind: sign
  parents: [genital_mass]
  zh: [(外阴|阴茎|龟头|包皮|冠状沟|阴唇|生殖器|肛周)~(菜花|疣状|鸡冠|乳头状|赘生物|肉芽|小肉粒), 鸡冠(状|样)]
  en: [(warty|verrucous|cauliflower like|fleshy)~(vulva|penis|genital|labia|glans|perianal),
    (warty|verrucous|cauliflower like) (genital|penile|vulvar) (lesion|growth|papule),
    (flesh coloured|skin coloured|soft)~(bumps|growths)~(penis|vulva|genital|labia|anus)]
acetowhite:
  name: {zh: 醋酸白试验阳性, en: Acetowhite change}
  kind: sign
  zh: [醋白(试验阳性|上皮), 醋酸白上皮, 碘(试验|)不着色]
  en: [acetowhite, white~acetic acid]
perineal_necrosis:
  name: {zh: 阴囊会阴皮肤坏死, en: Scrotal or perineal necrosis}
  kind: sign
  zh: [(阴囊|会阴)~(坏死|发黑|捻发|积气|恶臭)]
  en: [(scrotum|scrotal|perineum|perineal)~(necrosis|necrotic|crepitus|black|gas),
    (necrotic|crepitus|gangrenous)~(scrotum|perineum)]
perineal_haematoma:
  name: {zh: 会阴阴囊血肿, en: Perineal bruising}
  kind: sign
  zh: [(会阴|阴囊)(部|)~(血肿|瘀斑|淤斑|青紫|淤血), 蝶形(血肿|瘀斑)]
  en: [(perineal|scrotal|butterfly) (haematoma|ecchymosis|bruising)]
gram_negative_diplococci_genital:
  name: {zh: 分泌物淋球菌阳性, en: Gonococci in genital secretions}
  kind: lab
  zh: [淋(球菌|病奈瑟菌)~阳性, 分泌物~(阴性双球菌|淋球菌), 细胞内~阴性双球菌]
  en: [intracellular (gram negative |)diplococci, (Neisseria|N.) gonorrhoeae]
chlamydia_positive:
  name: {zh: 生殖道衣原体或支原体阳性, en: Genital chlamydia or mycoplasma detected}
  kind: lab
  zh: [(沙眼衣原体|解脲支原体|解脲脲原体|生殖支原体)~阳性, 衣原体感染]
  en: [positive for chlamydia, chlamydia trachomatis, ureaplasma, mycoplasma genitalium,
    (treated for|had|history of) chlamydia]
persistent_erection:
  name: {zh: 阴茎持续勃起, en: Persistent erection}
  zh: [持续(性|)勃起, 勃起~(不退|不能疲软|不消|不软)]
  en: [erection~(hours|will not go|won't go), (prolonged|sustained) erection]
penile_snap:
  name: {zh: 勃起时受伤闻及响声, en: Snap of the erect penis}
  kind: exposure
  zh: [(性交|同房|性生活|勃起)~(响声|弹响|啪|折), 白膜~(中断|不连续), 阴茎~(茄子|血肿|青紫)]
  en: [(snap|pop|crack)~(during|while)~(sex|intercourse), eggplant deformity]
penile_curvature:
  name: {zh: 阴茎弯曲, en: Curved penis}
  kind: sign
  zh: [阴茎(向|)(下|腹侧|背侧|上|左|右)弯, 勃起(时|后)~弯曲]
  en: [(bent|curved|curvature of) (penis|erection), penis~(bends|curves), chordee]
penile_plaque:
  name: {zh: 阴茎体斑块, en: Plaque in the penile shaft}
  kind: sign
  parents: [penis_mass]
  zh: [阴茎(背侧|体|海绵体)~(斑块|硬结|条索)]
  en: [plaque~(penis|shaft)]
ventral_meatus:
  name: {zh: 尿道开口于阴茎腹侧, en: Urethral opening on the underside}
  kind: sign
  zh: [尿道(外|)(口|开口)~(腹侧|位置异常|异位|阴茎阴囊交界), 包皮~(帽状|头巾|背侧堆积), 蹲(着|位)(排尿|小便)]
  en: [meatus~(ventral|underside), hooded (foreskin|prepuce)]
short_looking_penis:
  name: {zh: 阴茎外观短小, en: Penis that looks short}
  kind: sign
  zh: [阴茎(短小|显露不良|外露少|外露短), 阴茎~(鸟嘴|圆锥|宝塔)]
  en: [penis~(looks small|hidden)]
disrupted_testis:
  name: {zh: 睾丸白膜不连续, en: Disrupted testicular capsule}
  kind: imaging
  zh: [睾丸~(包膜|白膜)~(中断|不完整), (睾丸内|鞘膜腔)~(血肿|积血)]
  en: [haematocele, tunica albuginea~(disrupted|rupture)]
scrotal_blow:
  name: {zh: 阴囊受到撞击, en: Blow to the scrotum}
  kind: exposure
  parents: [injury]
  zh: [(阴囊|睾丸|下体|裆部)~(被踢|踢伤|撞伤|外伤|击中)]
  en: [(kicked|hit|struck|kneed)~(testicles|scrotum|balls)]
small_firm_testes:
  name: {zh: 睾丸小而硬, en: Small firm testes}
  kind: sign
  parents: [testis_wasting]
  zh: [睾丸(小|偏小|发育不良|体积小), 小睾丸]
  en: [(small|pea sized) (testes|testicles)]
xxy_karyotype: {name: {zh: 核型47XXY, en: XXY karyotype}, kind: lab, en: [XXY]}
testis_pain:
  name: {zh: 睾丸疼痛, en: Testicular pain}
  zh: [蛋(疼|痛)]
  en: [orchialgia, (left|right) ball~(sore|hurts|painful|aches)]
  of: [testis, pain]
  hpo: HP:0033839
perineum_discomfort:
  name: {zh: 会阴不适, en: Perineal discomfort}
  zh: [会阴~(坠胀|酸胀)]
  en: [(ache|pressure|discomfort) between~(scrotum|testicles)~anus]
  of: [perineum, discomfort]
